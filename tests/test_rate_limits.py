"""What docs/limits.md says of guessing, at the edge and far past it."""

from tests.support.limits import assert_throttled, memory_within


def device(name):
    return {"X-Device": f"phone-{name}"}


def test_wrong_codes_from_a_device(anyone):
    def guess(_):
        return anyone.request("GET", "/hub/codes/AAAAAA", headers=device("one"))

    assert_throttled(guess, burst=15, seconds=5)


def test_wrong_codes_from_an_address(fleet, anyone):
    def guess(number):
        return anyone.request("GET", "/hub/codes/AAAAAA", headers=device(number))

    with memory_within(fleet, 40, "hub"):
        assert_throttled(guess, burst=400, seconds=1 / 3)


def recover(anyone, event, phone):
    guess = {"code": event["code"], "recovery_code": "A" * 8}
    return anyone.request("POST", "/hub/recover", guess, headers=device(phone))


def test_wrong_recovery_codes_from_a_device(anyone, event):
    assert_throttled(lambda _: recover(anyone, event, "one"), burst=8, seconds=10)


def test_wrong_recovery_codes_from_an_address(anyone, event):
    assert_throttled(lambda number: recover(anyone, event, number), burst=100, seconds=2)


def test_wrong_passwords_for_an_account_from_an_address(anyone, event):
    guess = {"email": f"{event['code']}@example.com", "password": "not the password"}

    assert_throttled(lambda _: anyone.request("POST", "/hub/login", guess), burst=8, seconds=30)
