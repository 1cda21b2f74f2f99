//! A canvas's marks as triangles.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::epaint::{self, Color32, Pos2, Stroke, Tessellator, pos2};
use lesson_kit::view::{Colour, Mark, Shape};

use super::triangles::{Triangles, Vertex};
use crate::board::placement::{Placement, snapped, vector};

/// The first pixel of the atlas of letters is white, so shapes and words need only one texture.
pub(super) const WHITE: Rect = Rect { min: Vec2::splat(0.5), max: Vec2::splat(0.5) };
/// Drawn in the place of an image that cannot be read.
const NO_IMAGE: Colour = Colour::rgb(0xff, 0x00, 0xff);

pub(super) struct Brush<'a> {
    pub(super) placement: &'a Placement,
    /// The screen's pixels to one unit of the stage.
    pub(super) density: f32,
    pub(super) atlas: &'a Handle<Image>,
    pub(super) triangles: &'a mut Triangles,
}

impl Brush<'_> {
    /// `image` is the texture and the patch of it that the mark shows, if there is one.
    pub(super) fn paint(&mut self, mark: &Mark, image: Option<(Handle<Image>, Rect)>) {
        match (mark.shape, image) {
            (_, Some((texture, patch))) => self.quad(mark, (&texture, patch), mark.colour),
            (Shape::Image, None) => self.quad(mark, (self.atlas, WHITE), NO_IMAGE),
            (Shape::Block, _) if mark.angle == 0.0 => {
                self.quad(mark, (self.atlas, WHITE), mark.colour);
            }
            (Shape::Polygon, _) => self.polygon(mark),
            (Shape::Cross, _) => self.cross(mark),
            _ => {
                let outline = self.rounded(vector(mark.path_size()), vector(mark.rounding()));
                self.smooth(self.placed(mark, outline), mark.stroke(), mark.colour);
            }
        }
    }

    /// One that is not turned lies on whole pixels, so that tiles meet with no gap.
    fn quad(&mut self, mark: &Mark, texture: (&Handle<Image>, Rect), colour: Colour) {
        let half = vector(mark.path_size()) / 2.0;
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
        let mut corners = corners.map(|signs| self.to_stage(mark, half * Vec2::from(signs)));
        if mark.angle == 0.0 {
            let mut area = Rect::from_corners(corners[0], corners[2]);
            area.min = snapped(area.min, self.density);
            area.max = snapped(area.max, self.density).max(area.min + 1.0 / self.density);
            let (Rect { min, max }, flipped) = (area, mark.is_flipped);
            let (left, right) = if flipped { (max.x, min.x) } else { (min.x, max.x) };
            corners =
                [(left, max.y), (right, max.y), (right, min.y), (left, min.y)].map(Vec2::from);
        }
        self.triangles.add_quad(corners, texture, colour);
    }

    fn polygon(&mut self, mark: &Mark) {
        let corners = self.placed(mark, mark.corners.iter().copied().map(vector).collect());
        if corners.len() < 3 || corners.iter().any(|corner| !corner.is_finite()) {
            return;
        }
        let mut indices = Vec::new();
        earcut::Earcut::new().earcut(corners.iter().map(Vec2::to_array), &[], &mut indices);
        let vertices = corners.iter().map(|&at| Vertex { at, texel: WHITE.min, cover: 1.0 });
        self.triangles.add(&Vec::from_iter(vertices), &indices, self.atlas, mark.colour);
        // A faint line around it smooths its edge.
        self.smooth(corners, Some(0.5 / self.pixels_a_unit()), mark.colour);
    }

    fn cross(&mut self, mark: &Mark) {
        let (size, width) = (vector(mark.path_size()), mark.stroke().unwrap_or_default());
        for way in [size, size * Vec2::new(1.0, -1.0)].map(Vec2::normalize_or_zero) {
            let bar =
                self.rounded(Vec2::new(size.length() + width, width), Vec2::splat(width / 2.0));
            let slanted = bar.into_iter().map(|point| way.rotate(point)).collect();
            self.smooth(self.placed(mark, slanted), None, mark.colour);
        }
    }

    /// The outline of a rectangle with round corners, around its own middle.
    fn rounded(&self, size: Vec2, radii: Vec2) -> Vec<Vec2> {
        let pixel = 1.0 / self.pixels_a_unit();
        let steps = (radii.max_element() / pixel).sqrt().ceil().clamp(1.0, 32.0) as u32 + 1;
        let straight = size.max(Vec2::splat(pixel)) / 2.0 - radii;
        let quarters = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate();
        let mut outline = Vec::from_iter(quarters.flat_map(|(quarter, signs)| {
            (0..=steps).map(move |step| {
                let angle = (quarter as f32 + step as f32 / steps as f32) * FRAC_PI_2;
                straight * Vec2::from(signs) + Vec2::from_angle(angle) * radii
            })
        }));
        let is_same = |a: &Vec2, b: &Vec2| a.distance(*b) < pixel / 10.0;
        outline.dedup_by(|a, b| is_same(a, b));
        let first = outline[0];
        outline.pop_if(|last| is_same(last, &first));
        outline
    }

    /// Fills a convex outline, or follows any with a line of this width. `epaint` softens the edges.
    fn smooth(&mut self, outline: Vec<Vec2>, line_width: Option<f32>, colour: Colour) {
        if outline.len() < 3 {
            return;
        }
        let mut points: Vec<Pos2> = outline.iter().map(|at| pos2(at.x, at.y)).collect();
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        if edges.map(|(from, to)| from.perp_dot(*to - *from)).sum::<f32>() < 0.0 {
            points.reverse();
        }
        let shape = match line_width.map(|width| width * self.placement.scale()) {
            Some(width) => epaint::Shape::closed_line(points, Stroke::new(width, Color32::WHITE)),
            None => epaint::Shape::convex_polygon(points, Color32::WHITE, Stroke::NONE),
        };
        let mut mesh = epaint::Mesh::default();
        Tessellator::new(self.density, default(), [1, 1], Vec::new())
            .tessellate_shape(shape, &mut mesh);
        let vertices = mesh.vertices.iter().map(|epaint::Vertex { pos, color, .. }| Vertex {
            at: Vec2::new(pos.x, pos.y),
            texel: WHITE.min,
            cover: f32::from(color.a()) / 255.0,
        });
        self.triangles.add(&Vec::from_iter(vertices), &mesh.indices, self.atlas, colour);
    }

    fn placed(&self, mark: &Mark, points: Vec<Vec2>) -> Vec<Vec2> {
        points.into_iter().map(|point| self.to_stage(mark, point)).collect()
    }

    /// For a point that is measured from the mark's middle, before it is flipped and turned.
    fn to_stage(&self, mark: &Mark, point: Vec2) -> Vec2 {
        let flipped = if mark.is_flipped { Vec2::new(-point.x, point.y) } else { point };
        let Vec2 { x, y } = Vec2::from_angle(mark.angle).rotate(flipped);
        self.placement.to_world(mark.centre + lesson_kit::view::point(x, y))
    }

    fn pixels_a_unit(&self) -> f32 {
        self.placement.scale() * self.density
    }
}
