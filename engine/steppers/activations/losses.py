def check(s):
    pass


def report(s):
    return {}
