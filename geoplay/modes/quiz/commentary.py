"""What a quiz says beyond a question's usual words."""

from dataclasses import replace

from geoplay.atlas.maps import Map
from geoplay.atlas.places import place
from geoplay.engine import commentary
from geoplay.engine.times import minutes
from geoplay.modes.quiz.bests import Gap, beats
from geoplay.modes.quiz.rules import Missed, Run, Skipped


def lesson(event: Missed | Skipped, map: Map) -> commentary.Lesson:
    if isinstance(event, Skipped) or not event.city:
        return commentary.lesson(event.question, event.said if isinstance(event, Missed) else None, map)
    plain = commentary.lesson(event.question, None, map)
    mix_up = f"Not {event.city}."
    if event.said:
        whose = map.places.get(event.said) or place(event.said)
        mix_up = (
            f"{event.city} is {'the' if event.city == whose.capital else 'a'} capital of {whose.the_name}."
        )
    return replace(plain, lead=f"{mix_up} {plain.lead}")


def mark(run: Run) -> str:
    return f"{run.percent}% in {minutes(run.seconds)}" if run.seconds else f"{run.percent}%"


def standing(gap: Gap) -> tuple[int, str]:
    """Above nought if ahead, and in words. Time tells only between equal scores."""
    lead, unit = (gap.right, "") if gap.right else (round(gap.seconds or 0), " s")
    return lead, f"{abs(lead)}{unit} {'ahead' if lead > 0 else 'behind'}" if lead else "Level"


def headline(run: Run, best: Run | None, *, sets_best: bool) -> str:
    if not run.is_complete:
        return f"Stopped after {len(run.tries)} of {run.total}"
    if sets_best and best and beats(run, best):
        return "A new personal best!"
    if run.right == run.total:
        return "Every one right!"
    if sets_best and not best:
        return "Your mark to beat"
    return "Well done!" if run.right * 2 >= run.total else "Keep going!"
