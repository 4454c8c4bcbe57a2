"""A spin on a network that delays replies, or loses them."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import button
from tests.support.waiting import until
from tests.support.wheel import publish, units

# The server gets every request at once. From the first spin on, each reply takes `delay` ms.
SLOW_NETWORK = """{
  const send = fetch;
  let slowed = false;
  Object.assign(window, { delay: 12_000, toLose: 0, spins: [], moods: [] });
  window.fetch = async (request, options) => {
    const spinning = String(request.url).endsWith("/actions");
    slowed ||= spinning;
    const reply = await send(request, options);
    if (spinning) spins.push((await reply.clone().json()).view);
    if (spinning && toLose-- > 0) throw new TypeError("Failed to fetch");
    if (!slowed) return reply;
    return new Promise((arrive, fail) => {
      setTimeout(() => arrive(reply), delay);
      options?.signal?.addEventListener("abort", fail);
    });
  };
  new MutationObserver(() => {
    const mood = document.querySelector(".wheel")?.dataset.mood;
    const news = moods.length ? moods.at(-1)[0] !== mood : mood === "spinning";
    if (news) moods.push([mood, performance.now()]);
  }).observe(document, { subtree: true, attributes: true, childList: true });
}"""
PRIZES = [{"name": name, "stock": 5} for name in ("Taza", "Gorra", "Termo")]


@pytest.mark.motion
def test_replies_that_take_twelve_seconds_or_are_lost_give_one_prize_each(admin, event, open_page):
    def taken():
        return sum(5 - units(admin, activity, prize["name"])["left"] for prize in PRIZES)

    def replies():
        return [(view["prize"]["name"], view["code"]) for view in page.evaluate("spins")]

    def a_second_passes():
        page.clock.fast_forward(1000)
        return won.count()

    activity, page = publish(admin, event, PRIZES, motion={"seconds": 1, "speed": 3}), open_page()
    won = page.get_by_role("dialog", name="¡Ganaste!")
    page.clock.install()
    page.add_init_script(SLOW_NETWORK)
    page.goto(activity.page)
    page.get_by_label("Nombre").fill("Ana")
    button(page, "Girar").click()
    first = until(replies)[0]
    until(a_second_passes, 60)

    (_, began), (mood, stopped) = page.evaluate("moods")
    assert stopped - began >= 12_000
    assert (mood, set(replies()), taken()) == ("still", {first}, 1)
    expect(won).to_contain_text(first[0])

    page.evaluate("delay = 0; toLose = 1")
    button(page, "Continuar").click()
    page.locator(".activity-next button").click()

    lost, retried = until(lambda: len(new := [r for r in replies() if r != first]) > 1 and new)[:2]
    expect(won).to_contain_text(lost[0])
    assert (retried, taken()) == (lost, 2)
