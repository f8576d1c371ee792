/** The model of a run, its analysis, and the capture file. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled later.
module dev.framelab.probes.run {
  requires transitive dev.framelab.probes.common;
  requires com.fasterxml.jackson.databind;
  requires java.desktop;

  exports dev.framelab.probes.run.analysis to
      dev.framelab.probes.reports,
      dev.framelab.probes.sources,
      dev.framelab.workbench;
  exports dev.framelab.probes.run.model to
      dev.framelab.probes.reports,
      dev.framelab.probes.sources,
      dev.framelab.workbench;
  exports dev.framelab.probes.run.source to
      dev.framelab.probes.reports,
      dev.framelab.probes.sources,
      dev.framelab.workbench;
  exports dev.framelab.probes.run.store to
      dev.framelab.probes.reports,
      dev.framelab.probes.sources,
      dev.framelab.workbench;
}
