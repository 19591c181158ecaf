"""Playwright's routes and its offline switch reach only requests, so sockets need their own."""

BLOCK = """{
    const Real = WebSocket;
    window.WebSocket = function (address) {
        // The site refuses any other path, as a proxy that knows no sockets would refuse them all.
        return new Real(address.replace("/live/", "/blocked/"));
    };
}"""


def block_sockets(page_or_context):
    """For pages that are loaded from now on."""
    page_or_context.add_init_script(BLOCK)
