"""The eight rules for reading a name, as docs/developers/names.md states them."""

import pytest

from geoplay.atlas.maps import MAP_NAMES, load_map
from geoplay.atlas.names import Ambiguous, Found, NotInPlay, Unknown, find, read
from geoplay.atlas.places import all_countries, all_states, place


def cases(table: str) -> list[tuple[str, str]]:
    """Lines of "CODE: text | text" as pairs of text and code."""
    lines = (line.strip().split(": ", 1) for line in table.strip().splitlines())
    return [(text, code) for code, texts in lines for text in texts.split(" | ")]


def reads_as(table: str) -> pytest.MarkDecorator:
    return pytest.mark.parametrize(("text", "code"), cases(table))


@reads_as("""
    FRA:   fRANCE  | France! | F r a n c e | ＦＲＡＮＣＥ | Fra\u200bnce
    STP: sao tome & principe | SÃO TOMÉ AND PRÍNCIPE | SaoTome&Principe
    LCA: St Lucia | st.lucia | Saint-Lucia | stlucia
    GNB: Guinea Bissau | guineabissau
    CIV: cote divoire | Côte d’Ivoire | cote d ivoire | CÃ´te d'Ivoire
    KOR: korearepublicof
    COD: CongoDemocraticRepublicofthe
    NPL: FederalRepublic Nepal
    GMB: the gambia | thegambia | Gambia, The
""")
def test_1_case_accents_punctuation_and_spacing_never_matter(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    CZE: Czech Republic
    MKD: Macedonia | The former Yugoslav Republic of Macedonia
    SWZ: Swaziland
    MMR: Burma
    CPV: Cape Verde
    CIV: Ivory Coast
    TLS: East Timor
    NLD: Holland | Kingdom of the Netherlands
    TUR: Türkiye | Turkey
    NZL: Aotearoa
    LKA: Ceylon | Democratic Socialist Republic of Sri Lanka
    BFA: Upper Volta
    MEX: United Mexican States
""")
def test_2_official_short_former_and_everyday_names_count(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    COD: Dem. Rep. Congo | Congo, Dem. Rep. | Congo-Kinshasa | DRC | demrepcongo | Congo, D.R.
    COG: Congo-Brazzaville | Congo, Rep. | Congo, People's Republic
    GNQ: Eq. Guinea | Equato. Guinea
    SSD: S. Sudan | Sudan, South
    KOR: Korea, Rep. | Korea (South) | Korea (Seoul)
    PRK: Korea, Dem. People's Rep. | N. Korea
    LAO: Lao PDR
    SVK: SlovakRep
    FSM: Micronesia, Fed. Sts.
    VEN: Venezuela, RB
    CHN: China, P.R.: Mainland
    TWN: China, Republic of | Taiwan, Province of China
    MHL: Marshall Is.
    ND: N. Dakota
    SRB: Serbia (2019) | Serbia, excluding Kosovo | Serbia, Rep. of (excl. Kosovo)
    JOR: Hashem. Kingd. of Jordan
""")
def test_2_the_forms_that_data_sets_use_count(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    BIH: Bosnia Hrzgvn | Bosnia &amp; Herzegovina
    CIV: C&ocirc;te d&#39;Ivoire
    TTO: Trinidad Tbg
    ARE: U.A. Emirates
    CAF: C.A. Republic
    ZMB: N. Rhodesia
    BLZ: Br. Honduras | Bri Honduras
    TKM: Turkmen S.S.R.
    AFG: Islamic Emirate of Afghanistan
    MUS: Île Maurice | Mauritius and Dependencies
""")
def test_2_contracted_escaped_and_lengthened_names_count(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    OH: Ohio, OH | OH - Ohio
    GA: Georgia GA
    GEO: Georgia GEO
    KEN: KEN Kenya
""")
def test_2_a_name_may_have_its_own_code_beside_it(text, code):
    assert read(text) == Found(place(code))


@pytest.mark.parametrize("text", ["Oregon, TX", "PER Kenya"])
def test_2_a_name_beside_another_place_s_code_is_nothing(text):
    assert read(text) == Unknown()


@reads_as("""
    MMR: Burma/Myanmar | Myanmar Burma | Mynamar (Burma)
    SWZ: Eswatini, formerly Swaziland
    COD: Congo (Zaire)
    TLS: East Timor Timor-Leste
    GA: Georgia, USA | Georgia United States
""")
def test_2_two_names_for_one_place_count(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    BRA: Brasil | Brésil | Brasilien
    DEU: Deutschland | Alemania | Allemagne | Alemanha
    USA: Estados Unidos | États-Unis | Vereinigte Staaten
    FIN: Suomi
    JPN: 日本 | Nippon
    RUS: Россия | РОССИЯ
    EGY: مصر
    IND: भारत
    GRC: Ελλάδα | ΕΛΛΑΔΑ
    KOR: 대한민국
    ISL: Ísland
    NY: Nueva York
""")
def test_2_own_spanish_french_german_and_portuguese_names_count(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    CHN: República Popular de China | République populaire de Chine | Volksrepublik China
    TWN: República de China | République de Chine | Taiwán, Provincia de China
    KOR: República da Coreia | Corée, République de
    PRK: República Popular Democrática de Corea | Demokratische Volksrepublik Korea
    COG: République populaire du Congo | Republik Kongo
    COD: République démocratique du Congo | Congo belge
    TON: Reino de Tonga | Royaume des Tonga | Königreich Tonga
    IRQ: République d'Irak | l’Irak
    LUX: Großherzogtum Luxemburg | Grão-Ducado do Luxemburgo
    ISR: Staat Israel | État d'Israël
    USA: Vereinigte Staaten von Amerika | les États-Unis d'Amérique | Eatados Unidos
""")
def test_2_official_names_count_in_those_languages_too(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    CAN: Dominion of Canada
    JPN: Empire of Japan | Imperial Japan
    MWI: Nyasaland Protectorate
    MLT: Crown Colony of Malta
    POL: Polish People's Republic | Second Polish Republic
    BEL: Belgian Kingdom
    DEU: German Federal Republic
    LVA: Latvian SSR
    MLI: Fr. Sudan
    SVK: Slovakian Republic
""")
def test_2_a_name_may_have_a_former_form_of_state_or_be_made_from_its_adjective(text, code):
    assert read(text) == Found(place(code))


@pytest.mark.parametrize(
    ("text", "code", "word"),
    [
        ("Mass.", "MA", "mass"),
        ("WASH.", "WA", "Wash"),
        ("CAR", "CAF", "car"),
        ("c.a.r.", "CAF", "Car"),
        ("the States", "USA", "states"),
        ("ÍSLAND.", "ISL", "ISLAND."),
    ],
)
def test_2_a_name_that_is_also_a_word_counts_when_it_is_written_as_the_name(text, code, word):
    assert (read(text), read(word)) == (Found(place(code)), Unknown())


@pytest.mark.parametrize("name", MAP_NAMES)
def test_3_every_exact_name_is_itself_and_never_its_look_alike(name):
    places = load_map(name).places.values()
    assert [find(each.name, name) for each in places] == list(places)


@reads_as("""
    NER: Niger | Republic of Niger
    NGA: Nigeria
    IRN: Iran | Republic of Iran
    IRQ: Iraq
    DMA: Dominica
    GIN: Guinea
    SDN: Sudan
    AUT: Austria
    AUS: Australia
    VA: Virginia
    IN: Indiana
    NM: New Mexico
""")
def test_3_an_exact_name_wins_even_when_only_its_look_alike_is_on_the_map(text, code):
    assert {read(text, name) for name in MAP_NAMES} == {Found(place(code))}


@reads_as("""
    KGZ: kyrzgystan
    PHL: Phillipines
    COL: Columbia
    URY: Urugauy
    USA: united state of america | Untied Sates of Amercia
    CT: Conneticut
    MA: Massachusets
    PA: Pensylvania
    CHN: Chna | Peoples Repubic of Chnia
    COD: Dem Rep Cnogo | Democratc Republik of the Kongo
    DOM: Dominicn Republic | Dominica Republic
    KOR: Korea, Sotuh | Sourth Korea
    LIE: Lichtenstein
    CHE: Switzerl
    RUS: Russi
    CAN: Canadada
    SYC: Seychells Islands
    MHL: Marshall Islanf
    PNG: Papua New Guiana
    ZAF: Suth Afrika
    ARE: United Arabian Emirates
""")
def test_4_typos_count(text, code):
    assert read(text) == Found(place(code))


@reads_as("""
    PHL: Fillipines
    DJI: Jibooty
    SYC: Sayshells
    UKR: Yukrain
    KWT: Kuwate
    KIR: Kiribas
    HUN: Hungry
    RI: Road Island
    AR: Arkansaw
    RUS: Rusha
    HRV: Croasha
    CHE: Swizaland
    IL: Illanoy
    NY: Nu York
    AUS: Ostrailia
    GEO: Jorja | Jiorjia
""")
def test_4_spellings_by_ear_count_as_typos(text, code):
    assert read(text) == Found(place(code))


@pytest.mark.parametrize("text", ["Peur", "Chda", "Cubaa", "Irap", "Togu", "Iwoa", "Utha"])
def test_4_names_of_four_letters_get_no_allowance(text):
    assert read(text) == Unknown()


def test_4_the_allowance_grows_with_the_name():
    assert read("Jxpxn") == Unknown()
    assert read("Lixchtxnstein") == Found(place("LIE"))


@reads_as("""
    SWE: Sweeded
    LTU: Lithuaninan
    BRA: Braliz
    TWN: Tawain
    CAN: Candad
""")
def test_4_a_muddle_of_the_name_s_own_letters_gets_more_allowance(text, code):
    assert read(text) == Found(place(code))


@pytest.mark.parametrize("text", ["Mabagaskor", "Sinvadore", "Portemal", "fence", "organ"])
def test_4_letters_from_elsewhere_and_short_words_get_no_more(text):
    assert read(text) == Unknown()


@reads_as("""
    IND: Indi
    ID: Idah
    SDN: Sudna
    VA: Vergina
    ARM: Amenia
    HTI: Hayti
    SLB: Solomon
""")
def test_4_a_likely_typo_is_not_taken_for_a_small_place(text, code):
    assert read(text) == Found(place(code))


@pytest.mark.parametrize("text", ["Indio", "Gahanna", "Montagny", "Lithonia", "Rossland", "Renmark"])
def test_4_a_town_wins_over_an_unlikely_typo(text):
    assert isinstance(read(text), NotInPlay)


@pytest.mark.parametrize("text", ["Sarvados", "Ukanada"])
def test_4_a_muddle_gets_no_more_where_another_country_is_as_near(text):
    assert read(text) == Unknown()


def test_4_swapped_letters_are_one_slip():
    assert read("Jpaan") == Found(place("JPN"))


@pytest.mark.parametrize(
    "text",
    [
        *("East Virginia", "West Dakota", "South Sweden", "Indian Territory", "Coast of Africa"),
        *("Canada United States", "United States, Mexico", "Russia Finland"),
    ],
)
def test_4_a_different_word_is_no_typo(text):
    assert read(text) == Unknown()


@pytest.mark.parametrize("text", ["Southern Maryland", "Southern Iceland", "SW Iceland", "W. Russia"])
def test_4_a_part_of_one_place_is_no_typo_of_another(text):
    assert read(text) == Unknown()


@pytest.mark.parametrize("text", ["Bonin Islands", "Howland Island", "Guana Island"])
def test_4_an_island_is_no_typo_of_a_country_with_a_short_name(text):
    assert read(text) == Unknown()


@reads_as("""
    COD COG: Congo | the Congo
    PRK KOR: Korea | Sorth Korea | Korean | the Koreas
    SVK SVN: Slovania
    ND SD: Dakota
    AUS AUT: Austrlia
    NER NGA: Nigera
    CHN GHA: Chana | Ghina
""")
def test_5_text_that_is_equally_near_two_places_is_ambiguous_on_every_map(text, code):
    assert {read(text, name) for name in MAP_NAMES} == {Ambiguous(tuple(map(place, code.split())))}
    assert find(text) is None


def test_5_an_ambiguous_name_asks_which():
    assert read("Korea").line == "Which one: North Korea or South Korea?"
    three = Ambiguous((place("GMB"), place("NAM"), place("ZMB")))
    assert three.line == "Which one: the Gambia, Namibia or Zambia?"


def test_5_a_much_likelier_slip_is_no_tie():
    assert read("Polland") == Found(place("POL"))


@pytest.mark.parametrize(
    ("text", "among", "code"),
    [
        ("Australia", "europe", "AUS"),
        ("Texas", "world", "TX"),
        ("Canada", "usa", "CAN"),
        ("India", "usa", "IND"),
    ],
)
def test_6_a_place_off_the_map_is_read_but_not_found(text, among, code):
    assert read(text, among) == Found(place(code))
    assert find(text, among) is None


@pytest.mark.parametrize("text", ["Georgia", "Goergia"])
def test_6_georgia_is_the_state_on_the_usa_map_and_the_country_elsewhere(text):
    for name in MAP_NAMES:
        assert read(text, name) == Found(place("GA" if name == "usa" else "GEO"))


def test_6_georgia_can_be_said_in_full_on_any_map():
    assert read("Republic of Georgia", "usa") == Found(place("GEO"))
    assert read("State of Georgia") == Found(place("GA"))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Wales", "Wales is part of the United Kingdom."),
        ("England", "England is part of the United Kingdom."),
        ("Aruba", "Aruba is part of the Kingdom of the Netherlands."),
        ("Greenland", "Greenland is a self-governing part of the Kingdom of Denmark."),
        ("Greenlnd", "Greenland is a self-governing part of the Kingdom of Denmark."),
        ("Africa", "Africa is a continent."),
        ("Paris", "Paris is a city in France."),
        ("Paris, France", "Paris is a city in France."),
        ("Chicago", "Chicago is a city in Illinois."),
        ("Colombus", "Columbus is a city in Ohio."),
        ("Brooklyn", "Brooklyn is a place in New York."),
        ("Sevastopol", "Sevastopol is a city in Ukraine."),
        ("the Rockies", "The Rocky Mountains are in North America."),
        ("USSR", "The Soviet Union broke up into 15 countries in 1991."),
    ],
)
def test_7_a_well_known_place_gets_a_line_that_says_what_it_is(text, line):
    assert read(text).line == line


@pytest.mark.parametrize(
    "text",
    [
        *("Siberia", "Iberia", "Bavaria", "Northern Ireland", "New Guinea", "French Guiana", "Somaliland"),
        *("American Samoa", "South America", "Mexico City", "China, Hong Kong SAR", "Virgin Islands (U.S.)"),
        *("Netherlands Antilles (former)", "Serbia and Montenegro", "Washington DC", "Australasia"),
        *("Ghana Empire", "Caroline Islands", "Estado de México"),
        *("Tunis", "Île-de-France", "Ellis Island", "Namib", "Grand Bahama"),
    ],
)
def test_7_a_place_that_looks_like_a_country_is_not_one(text):
    assert isinstance(read(text), NotInPlay)


@pytest.mark.parametrize(
    "text",
    [
        *("people", "cost", "un", "island", "united", "", "   ", "the", "republic", "?!", "🦃", "🇫🇷"),
        *("chain", "woman", "Roman", "Indian", "Span", "Nigel", "turnkey", "French", "Banana Republic"),
        *("not France", "Lebanon (Ohio)", "game room", "kombucha", "Kannada"),
    ],
)
def test_7_ordinary_words_match_nothing(text):
    assert read(text) == Unknown()


def test_8_bare_codes_are_not_answers():
    codes = [*all_countries(), *all_states(), "FR", "GB", "JP", "CN"]
    answers = {code for code in codes for among in ("world", "usa") if find(code, among)}
    assert answers == {"USA", "PNG"}


@reads_as("""
    USA: US | USA | u.s.a.
    GBR: UK | the U.K.
    ARE: UAE
    COD: DRC
    NZL: NZ
""")
def test_8_the_codes_that_people_really_say_are_answers(text, code):
    assert read(text) == Found(place(code))
