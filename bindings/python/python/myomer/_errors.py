"""What the module raises and warns of. The native half raises these too."""


class Error(ValueError):
    """Myomer turned a call down. The message names the cause, and suggests a name for a misspelt one."""


class UnknownNameError(Error, KeyError):
    """A path, a pattern or a key that names nothing."""

    # KeyError would put the message in quotes.
    __str__ = Exception.__str__


class FileError(Error):
    """A file that is missing, unreadable or faulty. The message lists every fault with its line."""


class CheckpointError(Error):
    """A checkpoint that is damaged, newer, or of another contest. The file is left as it was."""


class DesignWarning(UserWarning):
    """Something doubtful in a design or a scenario, or a bad file that was skipped."""
