"""Starts a kernel through Jupyter's client, and prints the milliseconds until it has worked out 1 + 1.

Takes the kernel's name, and a further folder of Jupyter's data to look for it in.
"""
import os
import subprocess
import sys
import time

from jupyter_client.manager import start_new_kernel

name, os.environ["JUPYTER_PATH"] = sys.argv[1:]
# IJava starts whichever java is on the path. It must be the environment's, which the course kernel runs on.
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

messages = []
start = time.perf_counter()
manager, client = start_new_kernel(kernel_name=name, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
try:
    client.execute_interactive("1 + 1", timeout=60, output_hook=messages.append)
    seconds = time.perf_counter() - start
finally:
    client.stop_channels()
    manager.shutdown_kernel(now=True)

results = [each["content"]["data"]["text/plain"] for each in messages if each["msg_type"] == "execute_result"]
if results != ["2"]:
    sys.exit(f"The kernel {name} gave {results} for 1 + 1.")
print(1000 * seconds)
