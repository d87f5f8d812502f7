from diarygames.drawing.picture import Backdrop, Floor, Frame, Label, Picture, Shape, Stamp, line

BOX = Frame(-1, -1, 2, 2)


def test_a_stamp_is_written_out_at_each_spot():
    stamp = Stamp((Shape(line((0, 0), (0.5, 1)) + "h-.5", stroke="ink"), Label("x", (0, 1), 1)), BOX, [(0, 0), (2, 3)])
    assert Picture(BOX, [stamp]).flattened() == [
        Shape("M0 0L0.5 -1h-.5M2 -3L2.5 -4h-.5", stroke="ink"),
        Label("x", (0, 1), 1),
        Label("x", (2, 4), 1),
    ]


def test_a_floor_is_written_out_as_one_shape_for_each_tile_that_it_uses():
    floor = Floor([((Shape("h1v1z", fill="ink"),), [(1, 2), (3, 0)]), ((Shape("h1v1z", fill="card"),), [])])
    assert Picture(BOX, [floor]).flattened() == [Shape("M1 -2h1v1zM3 0h1v1z", fill="ink")]


def test_a_backdrop_is_written_out_as_its_parts_under_the_rest():
    still, chosen = [Floor([((Shape("h1v1z", fill="ink"),), [(1, 2)])]), Label("x", (0, 1), 1)], Label("y", (0, 0), 1)
    assert Picture(BOX, [Backdrop(still), chosen]).flattened() == [Shape("M1 -2h1v1z", fill="ink"), still[1], chosen]
