//! Everything on a stage becomes triangles, since those can be cut off at any edge.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use lesson_kit::view::Colour;

use crate::palette::{MIXES_AS_PAINT, paint};

#[derive(Clone, Copy)]
pub(super) struct Vertex {
    pub(super) at: Vec2,
    /// Its place in the texture, in that one's pixels.
    pub(super) texel: Vec2,
    /// From 0 to 1. A smooth edge fades out.
    pub(super) cover: f32,
}

/// Triangles that follow each other and have one texture.
pub(super) struct Batch {
    pub(super) texture: Handle<Image>,
    positions: Vec<[f32; 3]>,
    texels: Vec<Vec2>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

/// A later one lies over an earlier one.
#[derive(Default)]
pub(super) struct Triangles {
    pub(super) batches: Vec<Batch>,
    /// What is added from now on is cut off at this.
    pub(super) clip: Rect,
}

impl Triangles {
    /// The corners go around it clockwise, from that of the patch's top left.
    pub(super) fn add_quad(
        &mut self,
        corners: [Vec2; 4],
        (texture, patch): (&Handle<Image>, Rect),
        colour: Colour,
    ) {
        let Rect { min, max } = patch;
        let texels = [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)];
        let vertex = |place: usize| Vertex { at: corners[place], texel: texels[place], cover: 1.0 };
        self.add(&[0, 1, 2, 3].map(vertex), &[0, 1, 2, 0, 2, 3], texture, colour);
    }

    pub(super) fn add(
        &mut self,
        vertices: &[Vertex],
        indices: &[u32],
        texture: &Handle<Image>,
        colour: Colour,
    ) {
        if vertices.iter().all(|vertex| self.clip.contains(vertex.at)) {
            return self.push(vertices, indices, texture, colour);
        }
        for triangle in indices.as_chunks::<3>().0 {
            let inside = clipped(triangle.map(|index| vertices[index as usize]).into(), self.clip);
            let fan = (2..inside.len() as u32).flat_map(|last| [0, last - 1, last]);
            self.push(&inside, &Vec::from_iter(fan), texture, colour);
        }
    }

    fn push(
        &mut self,
        vertices: &[Vertex],
        indices: &[u32],
        texture: &Handle<Image>,
        colour: Colour,
    ) {
        if indices.is_empty() {
            return;
        }
        if self.batches.last().is_none_or(|batch| batch.texture != *texture) {
            let (positions, texels, colours, indices) = default();
            self.batches.push(Batch {
                texture: texture.clone(),
                positions,
                texels,
                colours,
                indices,
            });
        }
        let batch = self.batches.last_mut().expect("one was added");
        let (first, [red, green, blue, alpha]) =
            (batch.positions.len() as u32, paint(colour).to_linear().to_f32_array());
        batch.indices.extend(indices.iter().map(|index| first + index));
        for vertex in vertices {
            batch.positions.push([vertex.at.x, vertex.at.y, 0.0]);
            batch.texels.push(vertex.texel);
            // Mixed as light, a little of a bright colour already looks strong.
            let alpha = if MIXES_AS_PAINT { alpha } else { alpha * alpha };
            batch.colours.push([red, green, blue, alpha * vertex.cover]);
        }
    }
}

impl Batch {
    /// The atlas of letters may grow while a stage is painted, so its size is known only now.
    pub(super) fn into_mesh(self, texture_size: Vec2) -> Mesh {
        let uvs = Vec::from_iter(self.texels.into_iter().map(|texel| texel / texture_size));
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
            .with_inserted_indices(Indices::U32(self.indices))
    }
}

/// The part of a convex polygon that is inside a rectangle, by Sutherland and Hodgman's method.
fn clipped(mut corners: Vec<Vertex>, Rect { min, max }: Rect) -> Vec<Vertex> {
    for (inward, edge) in [(Vec2::X, min), (Vec2::Y, min), (Vec2::NEG_X, max), (Vec2::NEG_Y, max)] {
        let depth = |vertex: &Vertex| (vertex.at - edge).dot(inward);
        let mut kept = Vec::new();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            kept.extend((depth(from) >= 0.0).then_some(*from));
            if depth(from) * depth(to) < 0.0 {
                let share = depth(from) / (depth(from) - depth(to));
                kept.push(Vertex {
                    at: from.at.lerp(to.at, share),
                    texel: from.texel.lerp(to.texel, share),
                    cover: from.cover.lerp(to.cover, share),
                });
            }
        }
        corners = kept;
    }
    corners
}
