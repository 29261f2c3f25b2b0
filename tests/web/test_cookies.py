"""A browser sends every cookie of the host's name, whichever port or site set it."""

from urllib.request import ProxyHandler, Request, build_opener

OTHERS = ['prefs={"a": 1, "b": [2]}', "name=a b", "flag", "town=café", r"dir=c:\games", 'a="open']


def cookie_given(url, sent):
    with build_opener(ProxyHandler({})).open(Request(url, headers={"Cookie": sent})) as response:
        return response.headers["Set-Cookie"].partition(";")[0]


def test_another_sites_cookie_does_not_hide_ours(serve):
    url = serve().url
    ours = cookie_given(url, "")
    assert [other for other in OTHERS if cookie_given(url, f"{other}; {ours}") != ours] == []
