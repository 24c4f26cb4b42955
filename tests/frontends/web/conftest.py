import pytest

import serving


@pytest.fixture(scope="session")
def address():
    with serving.serving() as address:
        yield address


# Not for the session: while Playwright runs, its event loop is in the way of other tests'.
@pytest.fixture(scope="module")
def browser():
    if not serving.CHROMIUM:
        pytest.skip(serving.NO_CHROMIUM)
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    with serving.chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, address):
    """Opens a page in a browser that remembers nothing. No script of the page may fail."""
    pages, errors = [], []

    def visit(path, device=serving.DESKTOP, motion="reduce"):
        page = browser.new_page(**device, reduced_motion=motion)
        pages.append(page)
        errors.append(serving.watch_errors(page))
        # On a page that is already open, a first route can miss the next request.
        page.route("**/never-asked-for", lambda route: route.abort())
        page.goto(path if "://" in path else address + path)
        return page

    yield visit
    for page in pages:
        page.close()
    # Chromium logs every refusal and every lost connection, and the tests bring some about.
    refusal = ("status of 4", "net::ERR_")
    assert [text for page in errors for text in page if not any(map(text.count, refusal))] == []
