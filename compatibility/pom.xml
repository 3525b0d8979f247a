<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.pipefold</groupId>
    <artifactId>pipefold</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>pipefold-compatibility</artifactId>
  <packaging>pom</packaging>
  <description>Builds a project that uses the public packages. Not shipped.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pipefold</groupId>
      <artifactId>pipefold-api</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>engines</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <version>3.10.1</version>
            <configuration>
              <projectsDirectory>${project.basedir}/../examples</projectsDirectory>
              <cloneProjectsTo>${project.build.directory}/examples</cloneProjectsTo>
              <pomIncludes>
                <pomInclude>java-plugin/pom.xml</pomInclude>
              </pomIncludes>
              <failIfNoProjects>true</failIfNoProjects>
              <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
              <settingsFile>settings.xml</settingsFile>
              <mergeUserSettings>true</mergeUserSettings>
              <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
              <properties>
                <pipefold.version>${project.version}</pipefold.version>
              </properties>
              <streamLogsOnFailures>true</streamLogsOnFailures>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>install</goal>
                  <goal>run</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
