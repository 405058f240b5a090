"""Numbers, as the language of the screens writes them. The digits are Western in every language."""

from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from geoplay.text.catalogues import screen_language, screen_locale
from geoplay.text.language import ENGLISH, locale_of


def rounded(number: float, places: int = 0) -> float:
    """As a teacher and a spreadsheet round: 92.5 is 93, where Python has 92."""
    half_up = Context(prec=400, rounding=ROUND_HALF_UP)
    return float(Decimal(f"{number:.15g}").quantize(Decimal(1).scaleb(-places), context=half_up))


def commas(number: float) -> str:
    """A whole number with its thousands grouped."""
    return _grouped(int(rounded(number)) if number % 1 else int(number), screen_language())


@lru_cache(maxsize=256)  # A screen shows the same few numbers move after move.
def _grouped(number: int, language: str) -> str:
    if language == ENGLISH:  # Importing geoplay words some numbers, and need not load Babel for that.
        return f"{number:,}"
    from babel.numbers import format_decimal

    return format_decimal(number, locale=locale_of(language))


def decimal(number: float, places: int = 1, *, fixed: bool = False) -> str:
    """A number to at most so many places: "1,234.5". With `fixed`, to just so many: "2.0"."""
    from babel.numbers import format_decimal

    fraction = "." + ("0" if fixed else "#") * places if places else ""
    return format_decimal(rounded(number, places), f"#,##0{fraction}", locale=screen_locale())


def percent(number: float) -> str:
    """``percent(85)`` is "85%", and in French "85 %"."""
    from babel.numbers import format_percent

    return format_percent(rounded(number) / 100, locale=screen_locale())


def roughly(number: float, figures: int = 3) -> str:
    """An amount as people say it: "38.7 million", "85,000"."""
    from babel.numbers import format_compact_decimal

    about = float(f"{number:.{figures}g}")
    if about < 1e6:
        return decimal(about, 12)
    return format_compact_decimal(
        round(about), format_type="long", locale=screen_locale(), fraction_digits=figures
    )
