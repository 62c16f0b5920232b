"""A school's Wi-Fi, on loopback: a relay in front of a server that delays, stalls and drops."""

import socket
import socketserver
import threading
import time
from contextlib import suppress
from dataclasses import dataclass


@dataclass(frozen=True)
class Fate:
    """What happens to one request."""

    delay: float = 0
    loses_request: bool = False
    loses_reply: bool = False


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), Connection)
        self.server_port, self.port = server_port, self.server_address[1]
        self.next_fate = Fate
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.flowing.set()
        self.shutdown()
        self.server_close()


class Connection(socketserver.BaseRequestHandler):
    def handle(self):
        relay, self.fate = self.server, Fate()
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.server_port)) as far:
            threading.Thread(target=self.pass_replies, args=[far], daemon=True).start()
            while data := self.request.recv(65536):
                if data.startswith((b"GET ", b"POST ")):
                    self.fate = relay.next_fate()
                    relay.flowing.wait()
                    time.sleep(self.fate.delay)
                if self.fate.loses_request:
                    break
                far.sendall(data)
            far.shutdown(socket.SHUT_RDWR)

    def pass_replies(self, far):
        with suppress(OSError):
            while (data := far.recv(65536)) and not self.fate.loses_reply:
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_RDWR)
