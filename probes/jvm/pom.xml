<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.framelab</groupId>
    <artifactId>probes</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>probes-jvm</artifactId>
  <description>Measures a JVM from inside, for the recorder and the agent alike</description>

  <dependencies>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-common</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jol</groupId>
      <artifactId>jol-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- JOL has no module name, so it stays on the class path. -->
              <compilerArgs>
                <arg>--add-reads=dev.framelab.probes.jvm=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
