from tools.bench.page import size


def test_the_site_sends_fewer_bytes_than_a_stock_pyscript_page(browser, dist):
    sizes = size.measure(browser, dist)
    assert sizes.until_playable <= size.UNTIL_PLAYABLE_TARGET * sizes.stock
    assert sizes.everything <= size.EVERYTHING_TARGET * sizes.stock
    assert sizes.sent_twice == []
