"""The readers' messages end in advice for someone who writes Python. On the dashboard it names the controls.

That advice is English in every language, which is how it is found here.
"""

import re

from geoplay.text import tr, translatable

_REWORDINGS = {
    # The buttons under the message hold these options.
    r"Choose one with (column|layer|sheet)=: .*": translatable("Choose one below."),
    r"Choose one with name=: (?P<options>.*)\.": translatable("Choose one: {options}."),
    r"If that should be number 1, set lowest=True\.": translatable(
        "If that should be number 1, switch on “The lowest ten” and choose the file again."
    ),
    r'Write the figures without .* decimal="\." or ","\.': translatable(
        "Write the figures without thousands marks, or set “Numbers look like” and choose the file again."
    ),
    r"Choose fewer with map\.only\(\[\.\.\.\]\)\.": translatable(
        "Choose fewer under Maps and lists, with “This week’s places”."
    ),
    r"Give the right one as crs=\.": translatable("Export the map again as longitude and latitude (WGS 84)."),
}


def for_the_dashboard(message: str) -> str:
    for python, instead in _REWORDINGS.items():
        if advice := re.search(python, message):
            message = message.replace(advice[0], tr(instead, **advice.groupdict()))
    return message
