"""The example configuration, in a real nginx."""

from urllib.parse import urlsplit

import requests

from tests.api.members import Member
from tests.programs import nginx
from tests.servers import free_port, serving


def test_invitations_keep_the_scheme_of_a_tls_proxy_in_front(tmp_path):
    port, server_port = free_port(), free_port()
    with nginx(tmp_path, port, [server_port]):
        with serving(tmp_path, port=server_port, CROWNHEAD_TRUSTED_PROXIES="127.0.0.1"):
            ada = Member.sign_up(requests, root=f"http://127.0.0.1:{port}")
            for forwarded, scheme in {
                None: "http",
                "https": "https",
                "http": "http",
                "other": "http",
            }.items():
                ada.headers |= {"Host": "play.example", "X-Forwarded-Proto": forwarded}
                assert urlsplit(ada.start_game("invite")["invite"]["url"])[:2] == (scheme, "play.example")
            assert requests.get(f"{ada.root}/metrics").status_code == 404
        assert ada.get("/healthz", expect=503)["code"] == "server_unavailable"
