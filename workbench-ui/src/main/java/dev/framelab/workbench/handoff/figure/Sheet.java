package dev.framelab.workbench.handoff.figure;

import dev.framelab.workbench.handoff.figure.Mark.Area;
import dev.framelab.workbench.handoff.figure.Mark.Text;
import java.util.List;

/** A figure that is ready to be written. The texts lie over the areas. */
record Sheet(String title, int width, int height, List<Area> areas, List<Text> texts) {}
