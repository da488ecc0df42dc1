def spoiled(value):
    """The JSON value with each of its parts in turn replaced by something else."""
    yield from [None, -1, 10**400, "computer", [], {}]
    if isinstance(value, dict):
        for key in value:
            yield {name: part for name, part in value.items() if name != key}
            yield from (value | {key: other} for other in spoiled(value[key]))
    elif isinstance(value, list) and value:
        yield from ([other, *value[1:]] for other in spoiled(value[0]))
