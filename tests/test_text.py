from geoplay.text import a_or_an


def test_a_noun_gets_the_article_that_it_is_said_with():
    said = ["a province", "an emirate", "an atoll", "a union territory"]
    assert [a_or_an(each.split(" ", 1)[1]) for each in said] == said
