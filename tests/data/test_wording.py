from data import wording


def test_numbers_read_as_a_child_would_say_them():
    amounts = [0.44, 9_930, 999_000, 68_512_806, 1_407_181_209]
    assert list(map(wording.roughly, amounts)) == ["0.44", "9,900", "1 million", "69 million", "1.4 billion"]
    assert list(map(wording.ordinal, [2, 11, 21, 112])) == ["second", "11th", "21st", "112th"]


def test_a_list_stays_clear_when_a_name_holds_an_and():
    assert wording.listed(["Spain", "Italy", "Peru"]) == "Spain, Italy and Peru"
    assert wording.listed(["Chad", "Trinidad and Tobago"]) == "Chad, and Trinidad and Tobago"


def test_small_counts_are_words_and_their_noun_agrees():
    said = [wording.counted(count, "country") for count in (1, 10, 11, 1200)]
    assert said == ["one country", "ten countries", "11 countries", "1,200 countries"]


def test_a_sentence_ends_with_one_full_stop():
    assert wording.sentence("the USA is large") == "The USA is large."
    assert wording.sentence("its capital is Washington, D.C.") == "Its capital is Washington, D.C."
