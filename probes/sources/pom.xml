<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.framelab</groupId>
    <artifactId>probes</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>probes-sources</artifactId>
  <description>Starts a program, and fills a run with what it does</description>

  <dependencies>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-run</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-recorder</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-agent</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-run</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.framelab</groupId>
      <artifactId>probes-memory</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The window's tests watch the same small LWJGL programs. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Maven asks for this jar even in a build that compiles no tests. -->
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
