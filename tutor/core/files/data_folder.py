"""Where the tutor keeps what a user imports."""

import os
from pathlib import Path

from platformdirs import user_data_path

HOME_VARIABLE = "DIGIMON_TUTOR_HOME"
SHARED_VARIABLE = "DIGIMON_TUTOR_SHARED"


def data_folder() -> Path:
    """`DIGIMON_TUTOR_HOME`, or the system's folder for a user's data. It may not exist yet."""
    home = os.environ.get(HOME_VARIABLE)
    return Path(home).expanduser() if home else user_data_path("digimon-tutor", appauthor=False)


def is_shared() -> bool:
    """Whether strangers use this server, and so may not change what is in the data folder."""
    return bool(os.environ.get(SHARED_VARIABLE))
