"""The templates and styles of the app and of every mode, made ready for a widget."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from geoplay import text
from geoplay.atlas import nouns
from geoplay.atlas.flags import flag_uri
from geoplay.atlas.places import place
from geoplay.engine.glowing import name_it
from geoplay.engine.mode import Mode
from geoplay.engine.registry import all_modes
from geoplay.engine.times import minutes
from geoplay.pictures.svg import thumbnail
from geoplay.text.language import ENGLISH
from geoplay.text.phrases import shown
from geoplay.widgets.assets import style_sheet
from geoplay.widgets.page_language import names_language

HERE = Path(__file__).parent
#: Its styles are read here too: with one sheet for all, no widget on a page can upset another’s cascade.
SHELL = HERE.parent / "app"
PLAIN_CONTROLS = "controls.html"


class Titles:
    """Each mode's title by its name, in the language of the moment."""

    def __init__(self, modes: tuple[Mode, ...]) -> None:
        self._modes = {mode.name: mode for mode in modes}

    def __getitem__(self, name: str) -> str:
        return self._modes[name].shown

    def __contains__(self, name: object) -> bool:
        return name in self._modes


def styles() -> str:
    return _styles(tuple(all_modes().values()))


def render(template: str, **context: object) -> list[str]:
    """A template's lines of HTML. Every value in it is escaped."""
    return _lines(_template(template).render(context))


def render_part(controls: str, part: str, context: dict[str, object], *arguments: object) -> list[str]:
    """One macro of a mode's controls, or else the plain one. A part that neither has is blank."""
    for name in filter(None, [controls, PLAIN_CONTROLS]):
        if macro := getattr(_template(name).make_module(context), part, None):
            return _lines(macro(*arguments))
    return []


def part_names(controls: str) -> set[str]:
    modules = (_template(name).module for name in filter(None, [controls, PLAIN_CONTROLS]))
    return {part for module in modules for part in vars(module)}


def _template(name: str) -> jinja2.Template:
    return _templates(tuple(all_modes().values())).get_template(name)


def _lines(html: str) -> list[str]:
    return [line for line in map(str.strip, html.splitlines()) if line]


def use_compiled_templates(folder: str) -> None:
    """Keep each template's compiled form in this folder, and take it from there."""
    _templates(tuple(all_modes().values())).bytecode_cache = jinja2.FileSystemBytecodeCache(folder)


def compile_templates() -> None:
    templates = _templates(tuple(all_modes().values()))
    for name in templates.list_templates(extensions=["html"]):
        templates.get_template(name)


def qr_code(link: str) -> Markup:
    import segno

    return Markup(segno.make_qr(link).svg_inline(border=2, omitsize=True, light="#fff"))


def _at_each_drawing(function: Callable[..., object]) -> Callable[..., object]:
    """Jinja would apply a plain filter to a constant just once, in the language of that moment."""
    return jinja2.pass_context(lambda _, *values, **options: function(*values, **options))


def _folders(modes: tuple[Mode, ...]) -> list[Path]:
    return list(dict.fromkeys(Path(mode.folder) for mode in modes if mode.folder))


@lru_cache(maxsize=1)
def _styles(modes: tuple[Mode, ...]) -> str:
    return style_sheet([SHELL / "styles", *_folders(modes)])


@lru_cache(maxsize=1)
def _templates(modes: tuple[Mode, ...]) -> jinja2.Environment:
    files = jinja2.FileSystemLoader([HERE / "templates", SHELL / "templates", *_folders(modes)])
    given = jinja2.DictLoader({name: source for mode in modes for name, source in mode.templates.items()})
    templates = jinja2.Environment(
        loader=jinja2.ChoiceLoader([files, given]),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
    )
    wording = (text.a_or_an, text.commas, text.count, text.listed, text.plural, text.roughly, text.sentence)
    figures = (text.day, text.decimal, text.month, text.percent, text.time_of_day, text.weekday)
    lists = (text.alphabetical, text.either)
    filters: dict[str, Callable[..., object]] = {one.__name__: one for one in (*wording, *figures, *lists)}
    filters |= {"shown": shown, "minutes": minutes}
    templates.filters.update({name: _at_each_drawing(function) for name, function in filters.items()})
    templates.globals.update(
        day=text.day,
        names_language=names_language,
        percent=text.percent,
        shown_count=nouns.shown_count,
        shown_noun=nouns.shown_noun,
        shown_plural=nouns.shown_plural,
        tr=text.tr,
        trc=text.trc,
        trn=text.trn,
        flag_uri=flag_uri,
        name_it=name_it,
        qr_code=qr_code,
        titles=Titles(modes),
        in_english=lambda: text.screen_language() == ENGLISH,
        place=place,
        thumbnail=lambda name: Markup(thumbnail(name)),
    )
    return templates
