package dev.framelab.benchmarks.cpp;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;

/**
 * Times Tracy's zone while Tracy records. This JVM stands in for its server, and takes all that the
 * client sends. With no server the client's queue would only grow, which would make it slower.
 */
public final class Tracy {
  private static final int WELCOME = 1;

  private final Path program;

  public Tracy() throws IOException, InterruptedException {
    String prefix = requireNonNull(System.getenv("TRACY_PREFIX"), "TRACY_PREFIX is not set");
    program =
        Gcc.build(
            "tracy_zones",
            "-DTRACY_ENABLE",
            "-isystem" + prefix + "/include/tracy",
            "-L" + prefix + "/lib",
            "-lTracyClient",
            "-Wl,-rpath," + prefix + "/lib");
  }

  public double zoneNanos() throws IOException, InterruptedException {
    InetAddress local = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, local)) {
      port = free.getLocalPort();
    }
    ProcessBuilder builder = new ProcessBuilder(program.toString());
    builder
        .environment()
        .putAll(
            Map.of(
                "TRACY_PORT", String.valueOf(port),
                "TRACY_ONLY_LOCALHOST", "1",
                "TRACY_ONLY_IPV4", "1",
                // Its sampling of the whole system is no part of a zone's cost.
                "TRACY_NO_SYS_TRACE", "1"));
    Process client = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader printed = client.inputReader(UTF_8)) {
      int version = Integer.parseInt(printed.readLine());
      long bytes;
      try (Socket socket = connect(local, port, client)) {
        ByteBuffer greeting = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
        greeting.put("TracyPrf".getBytes(US_ASCII)).putInt(version);
        socket.getOutputStream().write(greeting.array());
        if (socket.getInputStream().read() != WELCOME) {
          throw new IOException("Tracy's client refused the connection.");
        }
        bytes = socket.getInputStream().transferTo(OutputStream.nullOutputStream());
      }
      Bursts result = Bursts.parse(printed.readLine());
      // The zones come compressed, but the times of one still take more than half a byte.
      if (client.waitFor() != 0 || bytes < result.events() / 2) {
        throw new IllegalStateException("Tracy was not recording: it sent " + bytes + " bytes.");
      }
      return result.nanos();
    } finally {
      client.destroyForcibly();
    }
  }

  private static Socket connect(InetAddress address, int port, Process client)
      throws IOException, InterruptedException {
    while (true) {
      try {
        return new Socket(address, port);
      } catch (ConnectException e) {
        if (!client.isAlive()) {
          throw e;
        }
        Thread.sleep(10);
      }
    }
  }
}
