"""class.html: a pupil's page for a lesson."""
