from hypothesis import HealthCheck, settings

# The same examples on every run, and nothing that depends on the machine's speed.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
