<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.framelab</groupId>
    <artifactId>framelab</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>samples</artifactId>
  <description>The sample games</description>

  <dependencies>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- For the workbench to show. The folder is no package, so no compiler takes them up. -->
      <resource>
        <directory>src/main/java/dev/framelab/samples</directory>
        <targetPath>dev/framelab/samples/source-code</targetPath>
      </resource>
    </resources>
  </build>
</project>
