package dev.framelab.probes.agent;

import java.lang.instrument.Instrumentation;

/** Where the JVM enters the agent. It is compiled for Java 8, and the rest for Java 17. */
public final class Premain {
  private Premain() {}

  /** It never throws, since the JVM would then refuse to run the program. */
  public static void premain(String options, Instrumentation instrumentation) {
    try {
      Class.forName("dev.framelab.probes.agent.Agent")
          .getMethod("start", Instrumentation.class)
          .invoke(null, instrumentation);
    } catch (UnsupportedClassVersionError e) {
      System.err.println(
          "FrameLab: This is Java "
              + System.getProperty("java.version")
              + ", and only a game on Java 17 or newer can be watched.");
    } catch (ReflectiveOperationException | LinkageError e) {
      System.err.println("FrameLab: The agent did not start: " + e);
    }
  }
}
