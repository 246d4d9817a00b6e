<?xml version="1.0"?>
<!-- With no title bar, xdotool reports a window's true position. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
