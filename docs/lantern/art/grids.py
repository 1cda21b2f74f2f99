"""The pixel art. `pixels.PALETTE` has the colour of each letter."""

HERO = """
    ....rrrr...
    ..rrrrrrrr.
    .Rrrrrrrrrr
    RRrrrRRRRRr
    R.RrRssksks
    ..RrRssksks
    ...RrRssss.
    ...yyyyyyo.
    ..oRrrrrr..
    ..RRrrrrrrs
    ..RRrrrrr..
    .RRRrrrrrr.
    .RRRRRRRRR.
"""
# Two for standing, four for running, one for rising and one for falling.
LEGS = [
    "...m..m.. ...m..m.. ...bb.bb.",
    "...m..m.. ...m..m.. ...bb.bb.",
    "..m....m. bm.....mb b.......b",
    "...m.m... ..bb.m... .....bb..",
    "...m..m.. .bm....m. .b.....bb",
    "....mm... ....mbb.. ...bb....",
    "..m...mb. .bm....b. .b.......",
    "...m...m. ...b...bb ...b.....",
]
LANTERN = ".b. bbb ywy ywy bbb"
FIREFLY = ["c..c .ll. lwwl lwwl .ll.", ".... cllc lwwl lwwl .ll."]
BEETLE = """
    ...CCCCC.....m
    .CCcccCCCC...m
    CCcwcCCCCCM.m.
    CCccCCCPCCMMMm
    CCCCCCPPCCMwrM
    PCCCPPPPPPMwrM
    .PPPPPPPP.MMM.
"""
BEETLE_LEGS = [".m..m...m.. m...m....m.", "..m..m.m... ..m..m.m..."]
BAT_UP = """
    p...............p
    pp....p...p....pp
    pppp..PP.PP..pppp
    pPppp.PPPPP.pppPp
    .PPPppPyPyPppPPP.
    ..P.PPPPPPPPP.P..
    ......PwPwP......
    .......PPP.......
"""
BAT_LEVEL = """
    .................
    ......p...p......
    ......PP.PP......
    ..ppp.PPPPP.ppp..
    ppppppPyPyPpppppp
    pPPPPPPPPPPPPPPPp
    P..P..PwPwP..P..P
    .......PPP.......
"""
BAT_DOWN = """
    .................
    ......p...p......
    ......PP.PP......
    ......PPPPP......
    ....ppPyPyPpp....
    ..pppPPPPPPPppp..
    .ppPP.PwPwP.PPpp.
    .pPP...PPP...PPp.
    .pP...........Pp.
    .p.............p.
"""
THORNS = """
    .......w........
    ..w....w.....w..
    ..w....rR....w..
    ..rR..rrR...rR..
    .rrR..rrR...rR..
    .rrR..rRR..rrRR.
    .rRRR.rRRR.rRRR.
    rrRRRrrRRRrrRRR.
    RRBRRRRBRRRRBRRR
"""
LAMP = (
    """
    ....m....
    ..mmmmM..
    mmmmmMMMM
    .m.....M.
    .m.....M.
    .m.....M.
    .m.....M.
    .mmmmMMM.
    ...mMM...
"""
    + "...mMM... " * 11
    + "..mmMMM.. .mmmMMMM."
)
BEACON = """
    ......b..B..b.......
    ....BbbBbbbBbbBb....
    yyyyyyyyyyyyoooooooo
    .yoooooooooooooobbb.
    ..ooooooooooooobbb..
    ....obbbbbbbbbbB....
    .......mmmMMM.......
    ........mmMM........
    ........mmMM........
    ........mmMM........
    ......mmmmMMMM......
    ....mmmmmmmMMMMM....
"""
HEART = ".rr.rr. rwrrrrr rrrrrrR .rrrrR. ..rrR.. ...R..."
# What grows on a tile of earth. Some have nothing.
PLANTS = [
    "",
    "...g.... g..g..g. .G.G.G.. .G.GG...",
    "..ccc... .cwccC.. cccCCCC. ...m.... ...m....",
    "",
    ".....p.. ....pwp. .p...p.. .G...G.. .G..GG..",
    "..GGg.... .GGGGgg.. GGGGGGGg. GGGGGGGGG",
    "g....... .g..g... .G.G....",
]
FONT = {
    "A": ".##. #..# #### #..# #..#",
    "B": "###. #..# ###. #..# ###.",
    "C": ".### #... #... #... .###",
    "D": "###. #..# #..# #..# ###.",
    "E": "#### #... ###. #... ####",
    "F": "#### #... ###. #... #...",
    "G": ".### #... #.## #..# .###",
    "H": "#..# #..# #### #..# #..#",
    "I": "### .#. .#. .#. ###",
    "J": "...# ...# ...# #..# .##.",
    "L": "#... #... #... #... ####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "###. #..# ###. #... #...",
    "R": "###. #..# ###. #.#. #..#",
    "S": ".### #... .##. ...# ###.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#..# #..# #..# #..# .##.",
    ".": ". . . . #",
    " ": ".. .. .. .. ..",
}
LOGO = """
    ####.......##....###...###.########.#######.######...###...###
    .##.......####....###...#..#..##..#..##...#..##..##...###...#.
    .##.......#.##....###...#.....##.....##......##..##...###...#.
    .##......##..##...#.##..#.....##.....##..#...##..##...#.##..#.
    .##......#...##...#.###.#.....##.....#####...#####....#.###.#.
    .##......######...#..##.#.....##.....##..#...##.##....#..##.#.
    .##...#..#...##...#...###.....##.....##......##..##...#...###.
    .##..##..#...##...#...###.....##.....##...#..##..##...#...###.
    #######.###.####.###...##....####...#######.####.###.###...##.
"""
