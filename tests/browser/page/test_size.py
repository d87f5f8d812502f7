import re

import pytest

from tools.bench.page import size
from tools.messages import catalogs
from tools.site.server import encode


def test_the_site_sends_fewer_bytes_than_a_stock_pyscript_page(browser, dist):
    sizes = size.measure(browser, dist)
    assert sizes.until_playable <= size.UNTIL_PLAYABLE_TARGET * sizes.stock
    assert sizes.everything <= size.EVERYTHING_TARGET * sizes.stock
    assert sizes.sent_twice == []


@pytest.mark.parametrize("code", catalogs.files())
def test_a_language_adds_less_than_60_kb(dist, code):
    tag = code.replace("_", "-")
    own = [path for path in dist if re.fullmatch(rf"assets/words-{tag}-\w+\.json|manifest-{tag}\.\w+", path)]
    assert len(own) == 2 and sum(len(encode(path, dist[path])[0]) for path in own) < 60_000
