"""Steps that the tests of the workshop's page share."""

from playwright.sync_api import expect

from table_page import button

TINY = "name: Tiny\nextends: fortress\ndeck: {ranks: 4}\ntableau:\n  count: 5\n"


def editor(page):
    return page.get_by_label("Rule file")


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()


def await_table(page):
    expect(page.locator("#verdict")).to_contain_text("are on the table")


def write(page, rules):
    """Type sound rules, and wait until the page has followed them."""
    editor(page).fill(rules)
    editor(page).press("Escape")
    await_table(page)


def position(page):
    return page.locator("#table").evaluate("(table) => table.position")


def titles(page):
    """Of the drafts that are not deleted, sorted."""
    button(page, "Drafts").click()
    found = page.locator(".draft-list button b").all_text_contents()
    page.keyboard.press("Escape")
    return sorted(found)


def open_draft(page, title):
    button(page, "Drafts").click()
    page.locator(".draft-list").get_by_text(title, exact=True).click()


def downloaded(page, folder):
    with page.expect_download() as download:
        button(page, "Download the YAML").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
