"""The readers' messages advise someone who writes Python. On the dashboard they name its controls."""

import re

_REWORDINGS = {
    # The buttons under the message hold these options.
    r" Choose one with (column|layer|sheet)=: .*": " Choose one below.",
    r"Choose one with name=:": "Choose one:",
    r"set lowest=True": "switch on “The lowest ten” and choose the file again",
    r'say which mark is decimal: decimal="\." or ","': "set “Numbers look like” and choose the file again",
    r"with map\.only\(\[\.\.\.\]\)": "under Maps and lists, with “This week’s places”",
    r"Give the right one as crs=": "Export the map again as longitude and latitude (WGS 84)",
}


def for_the_dashboard(message: str) -> str:
    for python, instead in _REWORDINGS.items():
        message = re.sub(python, instead, message)
    return message
