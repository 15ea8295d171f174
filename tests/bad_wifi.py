"""A proxy on loopback that delays, stalls and cuts the link to a server of ours."""

import socket
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread


class BadWifi(ThreadingTCPServer):
    daemon_threads, block_on_close = True, False

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        self.far_port = int(server.rpartition(":")[2])
        self.delay, self.down, self.open_sockets = 0, False, []
        self.flowing = Event()
        self.flowing.set()
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def cut(self):
        """Until `down` is cleared."""
        self.down = True
        for one in self.open_sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def server_close(self):
        self.cut()
        self.flowing.set()
        self.shutdown()
        super().server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        if not self.server.down:
            with socket.create_connection(("127.0.0.1", self.server.far_port)) as far:
                self.server.open_sockets += [far, self.request]
                Thread(target=self.pass_on, args=[far, self.request], daemon=True).start()
                self.pass_on(self.request, far)

    def pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                time.sleep(self.server.delay)
                self.server.flowing.wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
