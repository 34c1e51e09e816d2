label-menu-backups = Back up or restore
label-backup = Back up
label-restore = Restore a backup
