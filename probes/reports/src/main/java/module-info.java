/** A run, or two of them, as a file or as text for a terminal. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled later.
module dev.framelab.probes.reports {
  requires transitive dev.framelab.probes.memory;
  requires transitive dev.framelab.probes.run;
  requires com.fasterxml.jackson.databind;
  requires org.apache.commons.csv;

  exports dev.framelab.probes.reports to
      dev.framelab.workbench;
}
