"""What a quiz says beyond a question's usual words."""

from dataclasses import replace

from geoplay.atlas.maps import Map
from geoplay.atlas.places import place
from geoplay.engine import commentary
from geoplay.modes.quiz import captions
from geoplay.modes.quiz.bests import Gap, beats
from geoplay.modes.quiz.rules import Missed, Run, Skipped
from geoplay.text import tr, trc


def lesson(event: Missed | Skipped, map: Map) -> commentary.Lesson:
    if isinstance(event, Skipped) or not event.city:
        return commentary.lesson(event.question, event.said if isinstance(event, Missed) else None, map)
    plain = commentary.lesson(event.question, None, map)
    whose = (map.places.get(event.said) or place(event.said)) if event.said else None
    if not whose:
        mix_up = tr("Not {name}.", name=event.city)
    elif event.city == whose.capital:
        mix_up = commentary.capital_of(whose)
    else:
        city = whose.shown_city(event.city)
        # Translators: the place has more than one capital.
        mix_up = tr("{city} is a capital of {name}.", city=city, name=whose.shown_in_sentence)
    return replace(plain, lead=f"{mix_up} {plain.lead}")


def mark(run: Run) -> str:
    return captions.mark(run.percent, run.seconds)


def standing(gap: Gap) -> tuple[int, str]:
    """Above nought if ahead, and in words. Time tells only between equal scores."""
    lead = gap.right or round(gap.seconds or 0)
    n = abs(lead)
    if not lead:
        return lead, trc("neither ahead nor behind", "Level")
    if gap.right:
        # Translators: right answers more, or fewer, than in the player's best quiz. Keep it very short.
        return lead, tr("{n} ahead", n=n) if lead > 0 else tr("{n} behind", n=n)
    # Translators: seconds quicker, or slower, than in the player's best quiz. Keep it very short.
    return lead, tr("{n} s ahead", n=n) if lead > 0 else tr("{n} s behind", n=n)


def headline(run: Run, best: Run | None, *, sets_best: bool) -> str:
    if not run.is_complete:
        return tr("Stopped after {done} of {total}", done=len(run.tries), total=run.total)
    if sets_best and best and beats(run, best):
        return tr("A new personal best!")
    if run.right == run.total:
        return tr("Every one right!")
    if sets_best and not best:
        return tr("Your mark to beat")
    return tr("Well done!") if run.right * 2 >= run.total else tr("Keep going!")
