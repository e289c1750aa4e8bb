<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-zonesmith-level">
    <comment>Zonesmith level</comment>
    <sub-class-of type="application/json"/>
    <icon name="zonesmith"/>
    <glob pattern="*.zones"/>
  </mime-type>
  <mime-type type="application/x-zonesmith-project">
    <comment>Zonesmith project</comment>
    <sub-class-of type="application/json"/>
    <icon name="zonesmith"/>
    <glob pattern="*.zoneproject"/>
  </mime-type>
</mime-info>
