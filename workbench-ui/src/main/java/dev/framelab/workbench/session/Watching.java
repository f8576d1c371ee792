package dev.framelab.workbench.session;

/** Whether the window shows a program of the user's own, and how each run of it begins. */
public enum Watching {
  NOTHING,
  /** FrameLab starts a command, so it can stop it and start it again. */
  COMMAND,
  /** The user starts the program, usually from an IDE, and FrameLab picks it up. */
  IDE
}
