from diarygames.search.lanes import in_every_lane, read_rows, relu


def vector(*lanes):
    return sum(lane << 16 * place for place, lane in enumerate(lanes))


def test_a_row_is_its_weights_less_128_times_its_multiplier():
    rows = read_rows(bytes([1, 128, 129, 0, 3, 255, 127, 130]), lanes=3, bits=16)
    assert rows[0] == vector(0, 1, -128)
    assert rows[1] == vector(381, -3, 6)


def test_relu_zeroes_the_negative_lanes_and_keeps_the_rest():
    signs = in_every_lane(1 << 15, 5, 16)
    assert relu(vector(-1, 32767, 0, -32768, 7), signs) == vector(0, 32767, 0, 0, 7)
