"""How slow or surprising things reach the user."""

import logging


class Reporter:
    """Logs. The window and the command line override it. Any thread may call it."""

    def note(self, sentence: str) -> None:
        """Something that went as it should, but that the user did not ask for just now."""

    def notice(self, sentence: str) -> None:
        """Something that did not go as it should."""
        logging.getLogger("roadsight").warning("%s", sentence)

    def progress(self, task: str, share: float) -> bool:
        """`share` runs from 0 to 1, where the task is over. Returning False cancels it."""
        return True
