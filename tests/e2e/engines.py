"""Firefox and WebKit, which Selenium drives."""

import os
import shutil
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from unittest import mock

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import ReadTimeoutError

from tests.e2e.browser import PATIENCE_MS
from tests.e2e.desktop import x_server
from tests.e2e.needs import require

# Firefox calls its maker whatever page is open. Those calls are blocked too, but are no fault.
_FIREFOXS_OWN = ("mozilla.com", "mozilla.net", "mozilla.org", "firefox.com")
_WEBKIT_START_SECONDS = 15


class _Refuser(BaseHTTPRequestHandler):
    def refuse(self):
        host = self.headers.get("Host", self.path).partition(":")[0]
        if not host.endswith(_FIREFOXS_OWN):
            self.server.requests.append(self.path)
        self.send_error(403)

    do_GET = do_HEAD = do_POST = do_CONNECT = refuse

    def log_message(self, *_):
        pass


@contextmanager
def _closed_proxy():
    """Every request that would leave loopback ends here, and fails the test."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Refuser) as server:
        server.requests, address = [], f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})
        finally:
            server.shutdown()
        assert not server.requests, f"outside requests: {server.requests}"


@contextmanager
def _firefox(proxy):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program and shutil.which("geckodriver"), "needs Firefox and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.proxy = program, proxy
    options.add_argument("-headless")
    options.set_preference("security.fileuri.strict_origin_policy", True)  # As players have it.
    options.set_preference("network.proxy.failover_direct", False)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


@contextmanager
def _webkit(proxy):
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    require(program and shutil.which("WebKitWebDriver"), "needs webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location, options.proxy = str(program), proxy
    options.add_argument("--automation")
    with x_server("1024x768") as env, ExitStack() as stack:
        # MiniBrowser can crash as it starts, before it has a page, and then its driver just waits.
        for tries_left in (2, 1, 0):
            try:
                driver = stack.enter_context(_webkit_session(options, env))
                break
            except ReadTimeoutError:
                if not tries_left:
                    raise
        yield driver


@contextmanager
def _webkit_session(options, env):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    service.start()
    try:
        config = ClientConfig(service.service_url, timeout=_WEBKIT_START_SECONDS)
        with webdriver.Remote(RemoteConnection(client_config=config), options=options) as driver:
            config.timeout = PATIENCE_MS / 1000
            yield driver
    finally:
        service.stop()


ENGINES = {"Firefox": _firefox, "WebKit": _webkit}


@contextmanager
def driving(engine):
    with (
        mock.patch.dict(os.environ, SE_OFFLINE="true", SE_AVOID_STATS="true"),
        _closed_proxy() as proxy,
        ENGINES[engine](proxy) as driver,
    ):
        yield Window(driver)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def wait_for(self, condition):
        """Until this JavaScript is true, or the page reports a failure."""
        failure = "(document.getElementById('failure')?.textContent ?? '')"
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, poll_frequency=0.05)
        wait.until(lambda _: self.value(f"Boolean({condition}) || {failure}"), condition)
        assert self.value(failure) == ""
        return self

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def open(self, address):
        self.driver.get(address)
        return self._started()

    def reload(self):
        """The driver's own refresh is a forced one, which passes a service worker by."""
        page = self.driver.find_element("tag name", "html")
        self.value("void setTimeout(() => location.reload())")
        WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05).until(staleness_of(page))
        return self._started()

    def _started(self):
        self.wait_for("performance.getEntriesByName('first frame').length")
        return self.press(webdriver.Keys.F9)

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()
        return self

    def expect(self, *texts):
        for text in texts:
            self.wait_for(f"document.getElementById('screen-text').textContent.includes({text!r})")
        return self
