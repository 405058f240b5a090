import pytest

from geoplay import load_map
from tests.browser.static_host import hosting

pytestmark = pytest.mark.parametrize("driver", ["webkit", "firefox"], indirect=True)


def test_after_one_visit_a_game_goes_on_and_a_new_map_opens_with_no_host(person, built_site):
    with hosting(built_site) as host:
        person.open(host.url)
        person.press("go", "geograb")
        person.choose("timer")
        person.press("start")
        person.say("Polnad", "takes Poland")
        person.until(lambda: person.attributes("html", "data-offline") == ["ready"])
        host.is_down = True
        person.open(person.driver.current_url)
        person.until(lambda: person.toned("red", load_map("europe")) == {"POL"})
        person.open(host.url + "?explore=asia")
        person.click("gp-answer input")
        person.say("Nepal", "Kathmandu")
