"""Each thing that can go wrong gets a plain message with its remedy."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from gateway import Settings
from tests.browser.demo import open_demo

pytestmark = [pytest.mark.browser, pytest.mark.asyncio(loop_scope="module")]


async def test_a_denied_microphone_leaves_typing(rig, browser):
    async with open_demo(browser, permissions=[]) as demo:
        await demo.visit(rig.url)
        await demo.press("Talk")
        await expect(demo.page.get_by_role("alert")).to_contain_text("The microphone is blocked. Allow it")
        await expect(await demo.ask("Hello.")).to_have_attribute("data-outcome", "completed")


async def test_an_insecure_origin_is_explained_and_can_still_type_and_read(rig, demo):
    await rig.restart(open_lan=True, hosts="hearth.test")
    await demo.visit(rig.url.replace("127.0.0.1", "hearth.test"))
    await expect(demo.page.get_by_role("alert")).to_contain_text("https and localhost")
    await demo.type("Hello.")
    await expect(demo["#subtitles"]).to_have_text("Aye, so it is.")


async def test_the_page_waits_out_a_restart_and_the_loading_of_the_models(rig, demo, monkeypatch):
    await demo.visit(rig.url)
    await demo["[data-character=guard]"].click()
    port, loaded, runtime = int(rig.url.rpartition(":")[2]), asyncio.Event(), rig._runtime

    @asynccontextmanager
    async def slow_runtime(settings):
        await loaded.wait()
        async with runtime(settings) as running:
            yield running

    await rig.stop()
    await expect(demo.page.get_by_role("alert")).to_contain_text("The connection is lost")
    monkeypatch.setattr("tests.rig.Settings", lambda **settings: Settings(**settings | {"port": port}))
    monkeypatch.setattr(rig, "_runtime", slow_runtime)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(rig.start())
        await expect(demo["#notices"]).to_contain_text("The models are still loading")
        newcomer = await demo.page.context.new_page()
        await newcomer.goto(rig.url)
        await expect(newcomer.locator("#notices")).to_contain_text("The models are still loading")
        loaded.set()
    await expect(newcomer.locator("#status")).to_have_text("Connected")
    await newcomer.close()
    await demo.connected()
    await expect(demo[".notice"]).to_have_count(0)
    await expect(demo["#dialogue"]).to_have_attribute("data-activity", "idle")
    await expect(await demo.ask("Hello.")).to_contain_text("Kaelith Aye, so it is.")


async def test_a_page_that_was_replaced_waits_to_be_asked_back(rig, demo):
    await demo.visit(rig.url)
    elsewhere = await rig.join("Ash")
    await expect(demo.page.get_by_role("alert")).to_contain_text("another window")
    await demo.press("Play here")
    await demo.connected()
    assert (await elsewhere.expect("error"))["code"] == "replaced"


async def test_files_come_with_a_strict_policy_and_no_others_are_served(rig):
    page, script = await rig.http.get("/"), await rig.http.get("/demo/hearthvoice.js")
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "require-trusted-types-for" in policy and "unsafe" not in policy
    assert script.headers["content-type"].startswith("text/javascript")
    for path in ("/demo/missing.js", "/demo/audio", "/demo/..%2Fpyproject.toml"):
        assert (await rig.http.get(path)).status_code == 404
