package dev.framelab.engine.logging;

/** Takes the log's lines, on whichever thread wrote them. */
public interface LogSink {
  void logged(boolean error, String message);
}
