from tests.support.fixtures import ann, bob, cat, clock

__all__ = ["ann", "bob", "cat", "clock"]
