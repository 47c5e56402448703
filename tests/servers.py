"""Stream servers on loopback that can be stalled, stopped and started again."""

import contextlib
import functools
import http.server
import itertools
import socket
import subprocess
import threading
import time

import av
import cv2
import psutil


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class MjpegServer:
    def __init__(self, images, folder=None):
        self.url = f"http://viewer:s3cret@127.0.0.1:{(port := free_port())}/video?token=s3cret"
        self._port = port
        self._jpegs = [cv2.imencode(".jpg", image)[1].tobytes() for image in images]
        self._server, self._flowing = None, threading.Event()
        self.refusal = None  # an HTTP status

    def start(self):
        owner = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                if owner.refusal:
                    self.send_error(owner.refusal)
                    return
                self.send_response(200)
                self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
                self.end_headers()
                with contextlib.suppress(OSError):
                    for jpeg in itertools.cycle(owner._jpegs):
                        time.sleep(0.04)
                        if owner._server is not self.server:
                            return
                        if owner._flowing.is_set():
                            head = (
                                "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: "
                                f"{len(jpeg)}\r\n\r\n"
                            )
                            self.wfile.write(head.encode() + jpeg + b"\r\n")

            def log_message(self, *_):
                pass

        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", self._port), Handler)
        threading.Thread(target=self._server.serve_forever, args=[0.05]).start()
        self.resume()

    def stall(self):
        self._flowing.clear()

    def resume(self):
        self._flowing.set()

    def stop(self):
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()


@contextlib.contextmanager
def web_server(folder):
    """Serves a folder's files, with no ranges. Gives its address."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def handle(self):
            with contextlib.suppress(OSError):
                super().handle()

        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class RtspServer:
    """MediaMTX with RTSP over one transport alone, and a thread that publishes H.264 to it."""

    def __init__(self, images, folder, transport="tcp"):
        self._transport, rtp_port = transport, free_port() // 2 * 2  # RTP's port must be even
        address = f"127.0.0.1:{free_port()}"
        self.url = f"rtsp://viewer:s3cret@{address}/drive"
        self._publish_to = f"rtsp://{address}/drive"
        self._images, self._process, self._settings = images, None, folder / "mediamtx.yml"
        switched_off = "".join(f"{name}: false\n" for name in ("rtmp", "hls", "webrtc", "srt"))
        self._settings.write_text(
            f"{switched_off}rtspTransports: [{transport}]\nrtspAddress: {address}\n"
            f"rtpAddress: 127.0.0.1:{rtp_port}\nrtcpAddress: 127.0.0.1:{rtp_port + 1}\n"
            "paths:\n  drive:\n"
        )

    def start(self):
        self._process = subprocess.Popen(
            ["mediamtx", self._settings],
            stdout=subprocess.PIPE,
            text=True,
            cwd=self._settings.parent,
        )
        assert any("[RTSP]" in line for line in self._process.stdout)
        self._publisher = threading.Thread(target=self._publish, args=[self._process])
        self._publisher.start()
        assert any("is publishing" in line for line in self._process.stdout)

    def stall(self):
        psutil.Process(self._process.pid).suspend()

    def resume(self):
        psutil.Process(self._process.pid).resume()

    def stop(self):
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()
            self._publisher.join()

    def _publish(self, process):
        options = {"preset": "ultrafast", "tune": "zerolatency", "g": "10"}
        with (
            contextlib.suppress(av.FFmpegError, OSError),
            av.open(self._publish_to, "w", "rtsp", {"rtsp_transport": self._transport}) as out,
        ):
            stream = out.add_stream("libx264", 25, options, width=640, height=360)
            for image in itertools.takewhile(
                lambda _: process.poll() is None, itertools.cycle(self._images)
            ):
                out.mux(stream.encode(av.VideoFrame.from_ndarray(image, "bgr24")))
                time.sleep(0.04)
