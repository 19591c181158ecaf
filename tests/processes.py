import psutil

from tests.waiting import wait_for


def family(process):
    """A process that we started, then all below it."""
    top = psutil.Process(process.pid)
    return [top, *top.children(recursive=True)]


def wait_until_gone(processes):
    def is_gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(lambda: all(map(is_gone, processes)), seconds=20)
