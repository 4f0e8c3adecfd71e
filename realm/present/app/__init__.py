"""The whole application for a front end that is clicked: requests in, JSON data out.

Nothing here knows a transport. Saves, packs and the hall of fame come through a `Library`.
"""
