"""A homework from teacher to pupil and back, in real browsers."""

from playwright.sync_api import expect

from tests.app.homework_pages import TEN
from tests.browser.audit import audit
from tests.browser.player import PHONE, Player
from tests.browser.test_teacher import unlocked

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(player, button):
    player.press(button)
    expect(player.app.get_by_role("button", name="Copied!")).to_be_visible()
    return player.page.evaluate("navigator.clipboard.readText()")


def set_own_list(teacher, title, button):
    page = teacher.page
    teacher.press("Maps and lists")
    form = page.locator("form", has_text="Your own Top 10")
    form.get_by_label("Title").fill(title)
    form.get_by_text("Paste a Top 10 instead").click()
    form.get_by_label("The cells of").fill("\n".join(TEN))
    form.get_by_role("button", name="Use this list").click()
    expect(teacher.app).to_contain_text(f"“{title}” is ready")
    audit(page)
    teacher.press("Set a game")
    teacher.press("Top 10")
    page.get_by_label("List").select_option(label=title)
    teacher.press(button)


def link_from_server(teacher, title, site):
    set_own_list(teacher, title, "Make the code")
    teacher.press("Get a homework link")
    teacher.page.get_by_label("Your site’s address").fill(site)
    teacher.page.keyboard.press("Enter")
    expect(teacher.page.get_by_role("textbox", name="Homework link")).to_contain_text(site)
    audit(teacher.page)
    return copied(teacher, "Copy the link")


def start(pupil, nickname):
    expect(pupil.page.get_by_role("heading", name="Homework")).to_be_visible(timeout=60_000)
    pupil.page.get_by_label("Your nickname").fill(nickname)
    audit(pupil.page)
    pupil.press("Start")
    expect(pupil.box).to_be_visible()


def hand_in(pupil):
    pupil.press("Give up")
    pupil.press("Yes, give up")
    pupil.press("Hand in")
    expect(pupil.page.get_by_role("img", name="Your result as a QR code")).to_be_visible()
    audit(pupil.page)
    return copied(pupil, "Copy my result")


def mark(teacher, texts):
    teacher.press("Results")
    teacher.press("Paste results")
    teacher.page.get_by_label("The whole class’s texts").fill(texts)
    audit(teacher.page)
    teacher.press("Read them")


def test_a_link_keeps_to_the_fragment_through_reloads_and_back(new_page, server):
    teacher = unlocked(new_page(**CLIPBOARD), server)
    link = link_from_server(teacher, "Llamas", server.origin)
    page, asked = new_page(**PHONE, **CLIPBOARD), []
    page.on("request", lambda request: asked.append(request.url + request.headers.get("referer", "")))
    pupil = Player(page)
    page.goto(link[:-3])
    expect(pupil.app).to_contain_text("This link is cut short", timeout=30_000)
    page.goto(link)
    expect(pupil.app).to_contain_text("Top 10: Llamas")
    page.reload()
    start(pupil, "Zoë")
    pupil.say("Peru", "Peru is one of the ten")
    assert "#" not in page.url
    page.evaluate("link => (location.hash = new URL(link).hash)", link)
    start(pupil, "Ben")
    page.go_back()
    expect(pupil.app).to_contain_text("This game is Zoë’s")
    pupil.press("I’m Zoë: carry on")
    text = hand_in(pupil)
    assert not [url for url in asked if "GPH" in url]

    mark(teacher, f"Hi Miss!\n> {text}\n{text[:-5].replace('Zoë', 'Cy')}")
    expect(teacher.app).to_contain_text("The text from Cy was left out")
    expect(teacher.page.get_by_role("heading", name="1 of 2 finished")).to_be_visible()


def visitor(page, address):
    page.goto(address)
    expect(page.locator(".gp-app")).to_have_count(1, timeout=60_000)
    return Player(page)


def test_a_homework_goes_from_teacher_to_pupil_and_back_on_the_site(new_page, site):
    teacher = visitor(new_page(**CLIPBOARD), site.url)
    teacher.press("For teachers")
    expect(teacher.app).to_contain_text("run geoplay on a laptop", timeout=60_000)
    expect(teacher.app.get_by_role("button", name="Rooms")).to_have_count(0)
    set_own_list(teacher, "Llamas", "Make the link")
    link = copied(teacher, "Copy the link")
    assert link.startswith(f"{site.url}#GPH1")

    pupil = visitor(new_page(**PHONE, **CLIPBOARD), f"{link}.")
    start(pupil, "Zoë")
    pupil.say("Peru", "Peru is one of the ten")
    pupil.page.goto(link)
    start(pupil, "Zoë")
    pupil.say("Peru", "You already have Peru")
    text = hand_in(pupil)
    assert not [path for path in site.asked if "GPH" in path]

    mark(teacher, f"Here’s mine!\n{text}\n\n> {text}")
    expect(teacher.app).to_contain_text("Read 1 result.")
    teacher.page.reload()
    expect(teacher.page.get_by_role("row", name="Zoë Yes 1 1 9")).to_be_visible(timeout=60_000)


def test_a_servers_teacher_sets_homework_for_the_sites_pupil(new_page, server, site):
    teacher = unlocked(new_page(**CLIPBOARD), server)
    pupil = visitor(new_page(**CLIPBOARD), link_from_server(teacher, "Alpacas", site.url))
    start(pupil, "Ana")
    pupil.say("Chile", "Chile is one of the ten")
    mark(teacher, hand_in(pupil))
    expect(teacher.page.get_by_role("row", name="Ana Yes 1 1 9")).to_be_visible()
    expect(teacher.page.locator("option:checked")).to_contain_text("Top 10: Alpacas")
